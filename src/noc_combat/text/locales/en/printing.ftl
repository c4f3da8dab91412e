## Pages made for paper

print = Print
print-hero-about = The sheet as it is saved
print-talents = Domains and Talents
print-talents-about = before the penalties of wounds, Trauma, fatigue and armour
print-fired = Fired
print-rouages = Rouages
print-own-heroes = Its heroes:
print-instead = at your table: { $value }
print-legend = Light zone: cover 1 · dark zone: cover 2 · dashes: hidden, off stage, or a starting spot
