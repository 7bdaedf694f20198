-- An opening: swoop over the courtyard, settle behind the hero, take a hit, and pull out.

local middle = Vec(0, 1, 0)

view.mode("third")
view.path({
    {time = 0, pos = Vec(0, 16, 18), target = middle},
    {time = 2, pos = Vec(9, 8, 6), target = middle},
    {time = 4, pos = Vec(3, 6, -2), target = Vec(-4, 1, -8)},
}, false)

timer.Simple(6, function()
    print("Hit!")
    view.shake(0.9)
end)

timer.Simple(7.5, function()
    view.mode("topdown")
end)
