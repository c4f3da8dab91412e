# Ce fichier ne contient ni l’image de fond, ni les portraits, ni les étapes annulées, ni le reste de la campagne et de la bibliothèque.
format: 2
nom: Nuit au Bureau des Disparus
menace: 1
effets dus: 1
carte: oui
zones:
- {x: 5.5, y: 9.5, largeur: 2, hauteur: 2, couvert: 2}
- {x: 10, y: 9.5, largeur: 2, hauteur: 2, couvert: 2}
- {x: 6, y: 14, largeur: 5, hauteur: 2, couvert: 1}
- {x: 5, y: 4, largeur: 6, hauteur: 1.8, couvert: 1}
- {x: 16.5, y: 2, largeur: 2, hauteur: 4.5, couvert: 1}
- {x: 21, y: 2, largeur: 2, hauteur: 4.5, couvert: 1}
- {x: 18.5, y: 8.3, largeur: 2, hauteur: 1.6, couvert: 1}
- {x: 16, y: 13.5, largeur: 2.5, hauteur: 2, couvert: 1}
- {x: 22.5, y: 13, largeur: 3, hauteur: 2.5, couvert: 2}
départs: [[6.5, 10.5], [7, 15], [9.5, 15]]
voiles:
- {x: 20.2, y: 10.7, largeur: 6.6, hauteur: 6.1}
murs:
- {points: [[3, 12], [3, 10]]}
- {points: [[3, 10], [3, 8]], type: fenêtre}
- {points: [[3, 8], [3, 1], [27, 1], [27, 8.5]]}
- {points: [[27, 8.5], [27, 10]], type: porte, nom: Porte de service}
- {points: [[27, 10], [27, 17], [25, 17]]}
- {points: [[25, 17], [22, 17]], type: fenêtre}
- {points: [[22, 17], [3, 17], [3, 14]]}
- {points: [[3, 14], [3, 12]], type: porte, nom: Grande porte, ouverte: oui}
- {points: [[3, 6], [5, 6]]}
- {points: [[5, 6], [11, 6]], type: fenêtre}
- {points: [[11, 6], [12, 6]]}
- {points: [[12, 6], [13.2, 6]], type: porte, nom: Portillon des guichets}
- {points: [[13.2, 6], [14, 6]]}
- {points: [[14, 1], [14, 2.5]]}
- {points: [[14, 2.5], [14, 3.7]], type: porte, nom: Porte du fichier, ouverte: oui}
- {points: [[14, 3.7], [14, 8], [23, 8]]}
- {points: [[23, 8], [24.2, 8]], type: porte, nom: Grille du fichier}
- {points: [[24.2, 8], [27, 8]]}
- {points: [[14, 14], [14, 10.5], [17, 10.5]]}
- {points: [[14, 14], [14, 15.2]], type: porte, nom: Porte du poste}
- {points: [[14, 15.2], [14, 17]]}
- {points: [[17, 10.5], [18.2, 10.5]], type: porte, nom: Porte du vestiaire, ouverte: oui}
- {points: [[18.2, 10.5], [21, 10.5]]}
- {points: [[21, 10.5], [22.2, 10.5]], type: porte, nom: Porte de la Direction}
- {points: [[22.2, 10.5], [27, 10.5]]}
- {points: [[20, 10.5], [20, 17]]}
options: {taille du fiel: 6, déroutes: oui, armurerie: [{nom: Revolver, dégâts: 4, traits: null, munitions: 5}]}
combattants:
- nom: Irena
  camp: héros
  action: 3
  combat: 2
  déplacement: 1
  instinct: 1
  vécu: 2
  espoir: 2
  singularité: 1
  blessures: 7
  armes:
  - {nom: Revolver, chargé: 4}
  - Couteau
  position: [6.5, 10.5]
  couvert: 2
  séquelles: {blessures: 1}
- nom: Milos
  camp: héros
  action: 4
  combat: 2
  constitution: 2
  armure: 1
  armes: [Sabre]
  position: [7, 15]
  couvert: 1
  trauma: 1
- nom: Zoé
  camp: héros
  déplacement: 1
  instinct: 2
  lumière: 2
  armes:
  - {nom: Fusil (chevrotines), maîtrisée: non}
  - Bâton
  en main: Bâton
  position: [9.5, 15]
  couvert: 1
- nom: Veilleur 1
  camp: ennemi
  action: 3
  combat: 1
  instinct: 1
  blessures max: 5
  armes: [Revolver, Matraque]
  position: [5.8, 5]
  couvert: 1
  groupe d'initiative: Veilleurs
- nom: Veilleur 2
  camp: ennemi
  action: 3
  combat: 1
  instinct: 1
  blessures max: 5
  armes: [Revolver, Matraque]
  position: [8, 5]
  couvert: 1
  groupe d'initiative: Veilleurs
- nom: Veilleur 3
  camp: ennemi
  action: 3
  combat: 1
  instinct: 1
  blessures max: 5
  armes: [Revolver, Matraque]
  position: [10.2, 5]
  couvert: 1
  groupe d'initiative: Veilleurs
- nom: Brigadier de nuit
  camp: ennemi
  action: 3
  combat: 2
  constitution: 1
  instinct: 1
  armes: [Mitraillette, Matraque]
  position: [17, 14.5]
  couvert: 1
  notes: Finit sa soupe au poste. Les héros ne le verront qu’une fois la porte ouverte.
  nom pour les joueurs: Un gradé
  moral: haut
- nom: Directeur des Absences
  camp: ennemi
  action: 3
  combat: 2
  instinct: 2
  vécu: 1
  armes: [Pistolet quantique]
  position: [24, 15]
  couvert: 2
  notes: Tient la fiche. Levez le voile quand sa porte s’ouvre.
- nom: Agent de relève 1
  camp: ennemi
  action: 3
  combat: 1
  blessures max: 5
  armes: [Revolver, Matraque]
  position: [28.5, 8.5]
  groupe d'initiative: La relève
  arrive: 3
- nom: Agent de relève 2
  camp: ennemi
  action: 3
  combat: 1
  blessures max: 5
  armes: [Revolver, Matraque]
  position: [28.5, 10.5]
  groupe d'initiative: La relève
  arrive: 3
script:
- {faire: initiative, jets: {Irena: {dés: [2, 9]}, Milos: {dés: [9, 10], dés supplémentaires: [8]}, Zoé: {dés: [8, 4]}, Veilleur 1: {dés: [10, 1, 7], dés supplémentaires: [8]}, Brigadier de nuit: {dés: [8, 9, 10], dés supplémentaires: [4]}, Directeur des Absences: {dés: [10, 9, 1], dés supplémentaires: [10, 2]}}}
- {faire: corriger, porte: Porte du poste, ouverte: oui}
- {faire: marquer, qui: [Veilleur 1], libellé: Possédé, secret: oui}
- {faire: corriger, qui: Directeur des Absences, automatique: prudent}
- {qui: Directeur des Absences, faire: se déplacer, vers: [21.75, 11.25]}
- {qui: Brigadier de nuit, faire: se déplacer, vers: [10.75, 11.5]}
- {qui: Milos, faire: se déplacer, vers: [11.75, 6.75]}
- {qui: Zoé, faire: sortir, arme: Fusil (chevrotines)}
- {qui: Veilleur 1, faire: préparer}
- {qui: Veilleur 2, faire: préparer}
- {qui: Veilleur 3, faire: préparer}
- {qui: Irena, faire: attaquer, cible: Veilleur 1, arme: Revolver, vécu: oui}
- {qui: Directeur des Absences, faire: porte, porte: Porte de la Direction}
- {qui: Brigadier de nuit, faire: attaquer, cible: Irena, arme: Mitraillette, dés: [8, 2, 6]}
- {qui: Milos, faire: porte, porte: Portillon des guichets}
- {qui: Zoé, faire: attaquer, cible: Brigadier de nuit, arme: Fusil (chevrotines)}
- {qui: Veilleur 2, faire: attaquer, cible: Milos, arme: Revolver, dés: [5, 10, 1], dés supplémentaires: [10, 6], protection: {Milos: {dés: [9, 4, 2]}}}
- {qui: Veilleur 3, faire: se déplacer, vers: [12.25, 6.25]}
- {qui: Directeur des Absences, faire: se déplacer, vers: [13.75, 8.25]}
- {qui: Brigadier de nuit, faire: attaquer, cible: Milos, arme: Mitraillette, en cours: oui}
