nom: Deux vagues
combattants:
  - {nom: Vera, camp: héros, action: 3, combat: 2, armes: [Fusil (chevrotines)]}
  - {nom: Otto, camp: héros, action: 3, combat: 2, armure: 1, armes: [Revolver]}
  - {nom: Guetteur, camp: ennemi, action: 3, combat: 1, blessures max: 5, armes: [Revolver], moral: ordinaire}
  - {nom: Molosse, camp: ennemi, nombre: 2, groupe: Meute, arrive: 2, action: 3, combat: 1, blessures max: 4,
     armes: [{nom: Crocs, dégâts: 3, naturelle: oui}]}
