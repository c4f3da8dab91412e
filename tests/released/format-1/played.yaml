format: 1
nom: L'embuscade du quai
conditions: 1
combattants:
- nom: Irena
  camp: héros
  action: 3
  combat: 2
  déplacement: 1
  instinct: 1
  singularité: 1
  armes: [Revolver, Couteau]
  position: [0, 0]
  couvert: 1
- nom: Milos
  camp: héros
  action: 4
  combat: 2
  constitution: 2
  armure: 1
  armes: [Sabre]
  position: [2, 3]
- nom: Zoé
  camp: héros
  déplacement: 1
  instinct: 2
  lumière: 2
  armes:
  - {nom: Fusil (chevrotines), maîtrisée: non}
  - Bâton
  position: [0, 6]
  couvert: 2
- nom: Le Passeur
  camp: allié
  action: 3
  combat: 1
  constitution: 1
  blessures max: 5
  armes: [Arbalète, Couteau]
  position: [1, 9]
  couvert: 1
- nom: Sergent
  camp: ennemi
  action: 4
  combat: 2
  constitution: 1
  déplacement: 1
  instinct: 2
  vécu: 1
  armure: 1
  armes: [Mitraillette, Matraque]
  position: [16, 4]
  couvert: 1
- nom: Milicien 1
  camp: ennemi
  action: 3
  combat: 1
  constitution: 1
  blessures max: 5
  armes: [Revolver, Matraque]
  position: [14, 8]
- nom: Milicien 2
  camp: ennemi
  action: 3
  combat: 1
  constitution: 1
  blessures max: 5
  armes: [Revolver, Matraque]
  position: [14, 8]
- nom: Chien de garde
  camp: ennemi
  action: 3
  combat: 1
  déplacement: 2
  instinct: 2
  blessures max: 5
  armes:
  - {nom: Crocs, dégâts: 3, traits: Tranchant, naturelle: oui}
  position: [12, 0]
  caché: oui
script:
- {faire: initiative, jets: {Irena: {dés: [3, 4]}, Milos: {dés: [2, 1]}, Zoé: {dés: [4, 10], dés supplémentaires: [2]}, Le Passeur: {dés: [1, 7]}, Sergent: {dés: [5, 1, 10, 2], dés supplémentaires: [9]}, Milicien 1: {dés: [8, 7, 6]}, Milicien 2: {dés: [3, 3, 2]}, Chien de garde: {dés: [6, 4, 7]}}}
- {qui: Sergent, faire: se déplacer, vers: [10.012491331479882, 5.9958362228400395]}
- {qui: Zoé, faire: préparer}
- {qui: Chien de garde, faire: se déplacer, vers: [2, 0]}
- {qui: Irena, faire: préparer}
- {qui: Milicien 1, faire: se déplacer, vers: [5.486745184757115, 8.654865755018683]}
- {qui: Milos, faire: se déplacer, vers: [4.69948116777297, 7.378066879877423]}
- {qui: Milicien 2, faire: se déplacer, vers: [5.486745184757115, 8.654865755018683]}
- {qui: Le Passeur, faire: préparer}
- {qui: Sergent, faire: attaquer, cible: Le Passeur, arme: Mitraillette, vécu: oui}
- {qui: Zoé, faire: attaquer, cible: Milicien 1, arme: Fusil (chevrotines), dés: [2, 8]}
- {faire: corriger, qui: Milos, contrainte: 2, en feu: 1}
- {faire: corriger, zones: [{x: 1, y: 1, largeur: 2, hauteur: 2, couvert: 1}]}
- {faire: ajouter, combattant: {nom: Renfort 1, camp: ennemi, position: [10.012491331479882, 7.9958362228400395]}, en cours: oui}
- {faire: ajouter, combattant: {nom: Renfort 2, camp: ennemi, position: [10.012491331479882, 9.99583622284004]}, en cours: oui}
- {qui: Renfort 2, faire: retirer}
- {qui: Renfort 1, faire: lancer, dés: [2, 1]}
- {qui: Chien de garde, faire: attaquer, cible: Irena, arme: Crocs, dés: [3, 2, 5]}
- {qui: Irena, faire: attaquer, cible: Chien de garde, arme: Revolver}
- {qui: Milicien 1, faire: attaquer, cible: Milos, arme: Revolver, en cours: oui}
- {qui: Milos, faire: réagir}
- {qui: Milicien 1, faire: lancer, dés: [9, 3, 9]}
- {faire: terminer}
