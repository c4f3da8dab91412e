nom: L’émeute au guichet
combattants:
  - {nom: Agathe, camp: héros, action: 3, combat: 2, constitution: 1, armes: [Matraque]}
  - {nom: Basile, camp: héros, action: 4, combat: 2, constitution: 1, armure: 1, armes: [Bâton]}
  - {nom: Huissier, camp: allié, action: 2, combat: 1, blessures max: 5, armes: [Matraque]}
  - {nom: Usager, camp: ennemi, nombre: 7, action: 2, combat: 1, blessures max: 4, moral: ordinaire, armes: [Couteau]}
