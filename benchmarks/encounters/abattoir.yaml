nom: La bête de l’abattoir
conditions: 1
combattants:
  - {nom: Agathe, camp: héros, action: 3, combat: 2, armes: [Revolver gros calibre]}
  - {nom: Basile, camp: héros, action: 4, combat: 2, constitution: 2, armes: [Hache]}
  - {nom: Colette, camp: héros, action: 3, combat: 1, armes: [Fusil (chevrotines), Couteau]}
  - {nom: Désiré, camp: héros, action: 2, combat: 1, lumière: 2, armes: [Pistolet quantique]}
  - {nom: La Bête, camp: ennemi, action: 4, combat: 3, constitution: 2, armure: 1, blessures max: 18,
     armes: [{nom: Crochets, dégâts: 4, traits: Tranchant, naturelle: oui}]}
