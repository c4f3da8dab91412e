## Pages made for paper

print = Imprimer
print-hero-about = La fiche telle qu’elle est enregistrée
print-talents = Domaines et Talents
print-talents-about = avant les malus des blessures, du Trauma, de la fatigue et de l’armure
print-fired = Tirés
print-rouages = Rouages
print-own-heroes = Ses héros :
print-instead = à votre table : { $value }
print-legend = Zone claire : couvert 1 · zone sombre : couvert 2 · pointillés : caché, en coulisse ou point de départ
