nom: Le dernier tramway
combattants:
  - {nom: Agathe, camp: héros, action: 3, combat: 2, armes: [Revolver, Couteau]}
  - {nom: Basile, camp: héros, action: 3, combat: 1, constitution: 2, armes: [Sabre]}
  - {nom: Colette, camp: héros, action: 3, combat: 2, instinct: 2, armes: [Carabine quantique]}
  - {nom: Poinçonneur, camp: ennemi, nombre: 2, action: 3, combat: 1, blessures max: 5, armes: [Matraque]}
  - {nom: Inspecteur, camp: ennemi, groupe: Brigade, nombre: 3, arrive: 2, action: 3, combat: 2, armure: 1, armes: [Revolver]}
