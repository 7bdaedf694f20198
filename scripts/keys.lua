-- Keys of your own, for `fixcam play`.

local RIGS = {"third", "first", "topdown", "iso", "side"}
local rig = 1

input.define("rig", "Next rig", "Q")
input.define("quake", "Earthquake", "E")

-- Trauma fades by 0.9 a second, so a rumble needs topping up.
local function start_quake()
    view.shake(0.6)
    hook.Add("Think", "quake", function()
        view.shake(0.018)
    end)
    timer.Simple(2, function()
        hook.Remove("Think", "quake")
    end)
end

hook.Add("Think", "keys", function()
    if input.pressed("rig") then
        rig = rig % #RIGS + 1
        view.mode(RIGS[rig])
        print("Rig: " .. RIGS[rig])
    end
    if input.pressed("quake") then
        start_quake()
    end
end)
