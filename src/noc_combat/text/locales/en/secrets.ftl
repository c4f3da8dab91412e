## What players may know

key-veils = Veils
key-veil_laid = veil laid
key-veil_lifted = veil lifted
refusal-too_many_veils = A map has { $limit } veils at most.
refusal-flat_veil = A veil needs a width and a height.
acted-appear = { $who } comes into sight.
acted-vanish = { $who } goes out of sight.
public-ambushed = Someone unseen attacks { $target }.
public-unmasked = { $old } turns out to be { $who }.
