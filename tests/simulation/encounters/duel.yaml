nom: Le contremaître
combattants:
  - {nom: Vera, camp: héros, action: 3, combat: 2, constitution: 1, armes: [Revolver gros calibre], position: [0, 0]}
  - {nom: Contremaître, camp: ennemi, action: 4, combat: 3, constitution: 2, armure: 1, blessures max: 14,
     armes: [Mitraillette], position: [12, 0]}
