-- A looping lap of the courtyard, from computed keys. Try it with --save-path.

local KEYS, RADIUS, LAP_SECONDS = 8, 11, 12
local middle = Vec(0, 1, 0)

local keys = {}
for i = 0, KEYS do
    -- The last key repeats the first, so the lap needs no time to return.
    local angle = 2 * math.pi * (i % KEYS) / KEYS
    local outwards = Vec(math.sin(angle), 0, math.cos(angle))
    keys[i + 1] = {
        time = LAP_SECONDS * i / KEYS,
        pos = middle + outwards * RADIUS + Vec(0, 8 + 2 * math.cos(2 * angle), 0),
        target = middle,
    }
end

view.path(keys, true)
