## The server

serve-link = La table est ouverte. Votre lien, à garder pour vous :
serve-data = Tout s’enregistre dans { $path }
serve-lan = Les téléphones du réseau local peuvent la rejoindre : bouton « Joueurs ».
serve-local = Pour inviter des téléphones : bouton « Joueurs », dans la page.
serve-stop = Laissez cette fenêtre ouverte ; Ctrl+C ferme la table.
untitled = Combat sans nom

## Refusals

refusal-port_busy = Le port { $port } est déjà pris par un autre programme. Choisissez-en un autre avec --port, ou laissez noc en trouver un.
refusal-port_refused = Le système refuse d’ouvrir le port { $port }. Choisissez-en un autre avec --port.
refusal-data_in_use = Une autre table utilise déjà { $path }. Revenez à sa fenêtre, fermez-la, ou choisissez un autre dossier avec --data.
refusal-disk_full = Le disque est plein : impossible d’écrire dans { $path }. Ce qui était enregistré est intact ; libérez de la place, puis recommencez.
refusal-disk_error = Le disque refuse d’écrire dans { $path } : il est peut-être plein ou débranché. Ce qui était enregistré est intact.
refusal-data_read_only = Impossible d’écrire dans { $path }. Vérifiez les droits du dossier, ou choisissez-en un autre avec --data.
refusal-data_damaged = Le fichier { $path } est abîmé, ou ne vient pas de noc. Il n’a pas été modifié. Mettez-le de côté, relancez noc, puis restaurez une sauvegarde.
refusal-data_too_new = Le fichier { $path } vient d’une version plus récente de noc (format { $found } ; celle-ci lit le format { $known }). Il n’a pas été modifié : mettez noc à jour.
refusal-not_a_backup = Ce fichier n’est pas une sauvegarde de noc, ou il est abîmé. Rien n’a changé.
refusal-backup_too_new = Cette sauvegarde vient d’une version plus récente : mettez noc à jour. Rien n’a changé.
refusal-not_found = Introuvable : cette page ou cet élément n’existe pas.
refusal-nothing_to_undo = Il n’y a rien à annuler.
refusal-nothing_to_redo = Il n’y a rien à rétablir.
refusal-forbidden = Seule la Loi peut faire cela.
refusal-secret_reason = Ce n’est pas possible, pour une raison que seule la Loi connaît. Faites un autre choix, ou demandez-lui.
refusal-stale = La table a avancé entre-temps : regardez l’écran, puis choisissez à nouveau.
refusal-ticket_needed = Cette commande doit porter le ticket de la décision à laquelle elle répond.
refusal-dice_or_faces = La table ne lance des dés que pour un jet dont les faces ne sont pas données.
refusal-too_many_extra_dice = Un jet compte { $limit } dés supplémentaires au plus.
refusal-seat_not_free = « { $who } » n’est pas un héros libre.
refusal-no_fight = Aucun combat n’est sur la table.
refusal-no_key = Joueurs : scannez le code que montre la Loi. Loi : relancez noc, qui rouvre la table et redonne votre lien.
refusal-wrong_key = Ce lien n’est pas, ou plus, valable. Demandez le nouveau code à la Loi.
refusal-wrong_host = La table ne répond pas à cette adresse.
refusal-wrong_origin = Cette demande vient d’un autre site.
refusal-malformed = Demande mal formée ({ $place } : { $why }).
refusal-too_large = C’est trop lourd : { $megabytes } Mo au plus.
refusal-not_a_number = { $key } : « { $value } » n’est pas un nombre valable.
refusal-no_file = Choisissez d’abord un fichier.
refusal-not_a_picture = { $file } n’est pas une image PNG, JPEG, GIF ou WebP.
refusal-heic_picture = { $file } est une image HEIC ou AVIF. Ouvrez-la et exportez-la en JPEG, ou faites-en une capture d’écran. Sur un iPhone, Réglages › Appareil photo › Formats › « Le plus compatible » donne des JPEG.
refusal-damaged_picture = L’image { $file } est abîmée ou incomplète. Copiez-la ou enregistrez-la de nouveau.
refusal-too_many_pixels = L’image { $file } est trop grande. Réduisez-la à moins de { $millions } millions de pixels.
refusal-import_expired = Cet aperçu n’est plus en mémoire : déposez à nouveau les fichiers.
refusal-script_not_playable = Ce script donne un bonus ou des dés à un jet que la table ne demande pas (un combattant sans dé, ou hors de combat). Seule la commande noc play peut le rejouer.

## The journal, as players read it

public-broke_free = { $who } se dégage et agit.
public-struggle_lost = { $who } ne se dégage pas : l’action est perdue.
public-held = { $who } subit une contrainte.
public-ignited = { $who } prend feu.
public-protected = { $who } amortit le coup.
public-declared = { $who } attaque.
public-rolled = { $who }, { $test }, lance les dés :
public-wounded = { $who } encaisse : { $health }.
public-touch = Touché.
public-miss = Raté.
public-margin = { $successes } au jet, pour { $required } requis [{ $terms }]
public-burnt = { $who } brûle : { $health }.
refusal-backup_not_import = C’est une sauvegarde : à l’accueil, choisissez « Restaurer une sauvegarde ».
