nom: Le barrage routier
zones:
  - {x: 0, y: 0, largeur: 3, hauteur: 6, couvert: 1}
  - {x: 17, y: 0, largeur: 3, hauteur: 8, couvert: 2}
combattants:
  - {nom: Agathe, camp: héros, action: 3, combat: 2, instinct: 1, armes: [Fusil (balles), Couteau], position: [1, 1], couvert: 1}
  - {nom: Basile, camp: héros, action: 4, combat: 1, constitution: 1, armure: 1, armes: [Revolver], position: [2, 4], couvert: 1}
  - {nom: Colette, camp: héros, action: 3, combat: 1, déplacement: 2, armes: [Arc, Sabre], position: [4, 7]}
  - {nom: Douanier, camp: ennemi, nombre: 4, action: 3, combat: 1, blessures max: 5, armes: [Revolver, Matraque], position: [18, 2], couvert: 2}
  - {nom: Adjudant, camp: ennemi, action: 3, combat: 2, armure: 1, armes: [Mitraillette], position: [19, 6], couvert: 2}
