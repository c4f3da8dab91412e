nom: Le dépôt, porte close
murs:
  - {points: [[10, 4], [10, 0], [20, 0], [20, 10], [10, 10], [10, 8]]}
  - {points: [[10, 8], [10, 6]], type: fenêtre}
  - {points: [[10, 6], [10, 4]], type: porte, nom: Porte du dépôt}
zones:
  - {x: 15, y: 2, largeur: 2, hauteur: 6, couvert: 1}
combattants:
  - {nom: Agathe, camp: héros, action: 3, combat: 2, armes: [Mitraillette], position: [3, 5]}
  - {nom: Basile, camp: héros, action: 3, combat: 2, constitution: 1, armure: 1, armes: [Fusil (chevrotines), Sabre], position: [4, 3]}
  - {nom: Magasinier, camp: ennemi, nombre: 2, action: 3, combat: 1, blessures max: 5, armes: [Revolver], position: [16, 4], couvert: 1}
