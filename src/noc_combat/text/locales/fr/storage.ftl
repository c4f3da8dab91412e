# Backups, the bins, and what can go wrong with the data folder.

date-pattern = %d/%m/%Y %H:%M
date-pattern-seconds = %d/%m/%Y %H:%M:%S
serve-backups = La table a gardé des sauvegardes dans { $path }, la dernière le { $date }. Elles sont proposées à l’accueil, sous « Restaurer une sauvegarde ».
home-backup-failed = La dernière sauvegarde automatique a échoué.

restore-kept = Sauvegardes gardées par la table
restore-none-kept = Aucune pour l’instant. La table en fait une par quart d’heure, quand quelque chose a changé.
restore-kept-confirm = Revenir à cette sauvegarde
copy-automatic = automatique
copy-restore = avant une restauration
copy-upgrade = avant une mise à jour de noc
copy-size = { $megabytes } Mo

bin-empty = Vider la corbeille
bin-erases-fights = { $count ->
    [one] Le combat de la corbeille sera effacé pour de bon, avec son journal et sa carte.
   *[other] Les { $count } combats de la corbeille seront effacés pour de bon, avec leurs journaux et leurs cartes.
  }
bin-erases-items = { $count ->
    [one] L’élément de la corbeille sera effacé pour de bon.
   *[other] Les { $count } éléments de la corbeille, anciennes versions comprises, seront effacés pour de bon.
  }
bin-backups-stay = Les sauvegardes déjà faites ne changent pas.
bin-confirm = Effacer pour de bon
bin-emptied = La corbeille est vide.
bin-emptied-room-kept = La corbeille est vide. Le fichier des données n’a pas pu être réduit : la place libérée servira aux prochains combats.

export-encounter-omits = Ce fichier ne contient ni l’image de fond, ni les portraits, ni le reste de la campagne et de la bibliothèque.
export-without-picture = Le combat s’exporte avec ses murs, mais sans son image. Pour la donner aussi, gardez la rencontre en bibliothèque et exportez-la.
export-fight-omits = Ce fichier ne contient ni l’image de fond, ni les portraits, ni les étapes annulées, ni le reste de la campagne et de la bibliothèque.
export-journal-omits = Ce journal est celui de la Loi, secrets compris. Il ne contient ni les étapes annulées, ni les fiches, ni la carte, et ne se réimporte pas.
export-too-long = Attention : ce combat est trop long pour un script. Ce fichier donne les fiches et la table telles qu’elles sont, sans l’initiative ni ce qui s’est passé.
refusal-export_too_large = Ce fichier serait trop gros pour être réimporté : faites plutôt une sauvegarde, depuis l’accueil.
export-unknown = Attention : ce script s’arrête avant la fin du combat (round { $round }). Cette version de noc ne sait pas écrire la commande « { $command } », ni ce qui la suit.
export-unreadable = Attention : ce script s’arrête avant la fin du combat (round { $round }). Une étape enregistrée est illisible : ni elle ni la suite ne sont écrites.

refusal-backup_damaged = Cette sauvegarde est abîmée ou incomplète : son contenu n’est plus celui que noc a écrit. Rien n’a changé. Essayez une autre copie.
refusal-copy_gone = Cette sauvegarde n’est plus dans le dossier des données. Rouvrez « Restaurer une sauvegarde » pour en choisir une autre.
refusal-restoring = La Loi restaure une sauvegarde : rien ne peut changer pendant quelques instants.
refusal-data_gone = Plus rien ne s’enregistre : { $path } a été supprimé, déplacé ou remplacé. Ne fermez pas noc ! À l’accueil, la Loi doit d’abord « Télécharger une sauvegarde », puis relancer noc et la restaurer.
refusal-data_overwritten = Plus rien ne s’enregistre : un autre programme a écrit dans { $path }. La Loi doit relancer noc. S’il manque quelque chose, les sauvegardes automatiques sont à l’accueil, sous « Restaurer une sauvegarde ».
refusal-no_backup_before_upgrade = Cette version de noc doit convertir vos données, mais n’a pas pu les sauvegarder d’abord dans { $path }. Elles n’ont pas été modifiées. Libérez de la place ou vérifiez les droits de ce dossier, puis relancez noc.
refusal-no_temporary_folder = Impossible d’écrire un fichier temporaire : le disque est sans doute plein. Rien n’a changé ; libérez de la place, puis recommencez.
