nom: La ruelle
combattants:
  - {nom: Vera, camp: héros, action: 3, combat: 2, armes: [Revolver]}
  - {nom: Otto, camp: héros, action: 3, combat: 1, constitution: 1, armes: [Sabre]}
  - {nom: Truand, camp: ennemi, nombre: 2, action: 2, combat: 1, blessures max: 5, armes: [Matraque]}
