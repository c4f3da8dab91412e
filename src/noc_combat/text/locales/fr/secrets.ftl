## What players may know

key-veils = Voiles
key-veil_laid = voile posé
key-veil_lifted = voile levé
refusal-too_many_veils = Une carte a { $limit } voiles au plus.
refusal-flat_veil = Un voile doit avoir une largeur et une hauteur.
acted-appear = { $who } apparaît.
acted-vanish = { $who } disparaît de votre vue.
public-ambushed = Quelqu’un d’invisible attaque { $target }.
public-unmasked = { $old } se révèle être { $who }.
