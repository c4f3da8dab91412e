## What players may know

key-veils = Veils
refusal-too_many_veils = A map has { $limit } veils at most.
refusal-flat_veil = A veil needs a width and a height.
