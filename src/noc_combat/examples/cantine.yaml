nom: Rixe à la cantine 14
carte: non
combattants:
  - {nom: Odile, camp: héros, action: 3, combat: 2, constitution: 1, instinct: 1, singularité: 1,
     armes: [{nom: Louche de fonte, dégâts: Constitution + 2}],
     notes: "Il ne restait qu’une ration, et deux tickets portaient le même numéro."}
  - {nom: Bohumil, camp: héros, action: 3, combat: 1, constitution: 2}
  - {nom: Nadia, camp: héros, action: 3, combat: 1, déplacement: 2, instinct: 2,
     armes: [Couteau], en main: aucune}
  - {nom: Chef d’équipe, camp: ennemi, action: 3, combat: 2, constitution: 1, instinct: 1, vécu: 1,
     armes: [{nom: Clé de vanne, dégâts: Constitution + 2}],
     notes: "Son équipe sort de seize heures aux chaudières. S’il tombe, les autres se rassoient."}
  - {nom: Soutier, camp: ennemi, nombre: 3, action: 3, combat: 1, blessures max: 5,
     armes: [{nom: Tabouret, dégâts: Constitution + 2}]}
  - {nom: Préposé aux rations, camp: neutre, constitution: -1, blessures max: 5, surpris: oui,
     couvert: 2, notes: "Inscrit chaque bol cassé au compte du dernier qui l’a touché."}
