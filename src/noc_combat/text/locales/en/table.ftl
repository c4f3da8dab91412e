## The server

serve-link = The table is open. Your link, to keep to yourself:
serve-data = Everything is saved in { $path }
serve-lan = Phones on the local network can join it: see the “Players” button.
serve-local = To invite phones, use the “Players” button in the page.
serve-stop = Leave this window open; Ctrl+C closes the table.
untitled = Unnamed fight

## Refusals

refusal-port_busy = Port { $port } is taken by another program. Choose another with --port, or let noc find one.
refusal-port_refused = The system refuses to open port { $port }. Choose another with --port.
refusal-data_in_use = Another table is already using { $path }. Go back to its window, close it, or choose another folder with --data.
refusal-disk_full = The disk is full: { $path } can’t be written. What was saved is intact; free some space, then try again.
refusal-disk_error = The disk refuses to write { $path }: it may be full or unplugged. What was saved is intact.
refusal-data_read_only = { $path } can’t be written. Check the folder’s permissions, or choose another with --data.
refusal-data_damaged = The file { $path } is damaged, or is not noc’s. It has not been changed. Set it aside, start noc again, then restore a backup.
refusal-data_too_new = The file { $path } comes from a newer noc (format { $found }; this one reads format { $known }). It has not been changed: update noc.
refusal-not_a_backup = This file is not a noc backup, or it is damaged. Nothing has changed.
refusal-backup_too_new = This backup comes from a newer version: update noc. Nothing has changed.
refusal-not_found = Not found: there is no such page or item.
refusal-nothing_to_undo = There is nothing to undo.
refusal-nothing_to_redo = There is nothing to redo.
refusal-forbidden = Only the Loi may do that.
refusal-secret_reason = That isn’t possible, for a reason that only the Loi knows. Choose something else, or ask her.
refusal-stale = The table has moved on: look at the screen, then choose again.
refusal-ticket_needed = This command must carry the ticket of the decision that it answers.
refusal-dice_or_faces = The table throws dice only for a roll whose faces are not given.
refusal-too_many_extra_dice = A test takes { $limit } extra dice at most.
refusal-seat_not_free = “{ $who }” is not a free hero.
refusal-no_fight = No fight is on the table.
refusal-no_key = Players: scan the code that the Loi shows. Loi: start noc again, which opens the table and gives your link.
refusal-wrong_key = This link is not, or no longer, valid. Ask the Loi for the new code.
refusal-wrong_host = The table does not answer at this address.
refusal-wrong_origin = This request comes from another site.
refusal-malformed = Malformed request ({ $place }: { $why }).
refusal-too_large = That is too large: { $megabytes } MB at most.
refusal-not_a_number = { $key }: “{ $value }” is not a valid number.
refusal-no_file = Choose a file first.
refusal-not_a_picture = { $file } is not a PNG, JPEG, GIF or WebP picture.
refusal-heic_picture = { $file } is a HEIC or AVIF picture. Open it and export it as JPEG, or take a screenshot of it. On an iPhone, Settings › Camera › Formats › “Most Compatible” gives JPEGs.
refusal-damaged_picture = The picture { $file } is damaged or incomplete. Copy it or save it again.
refusal-too_many_pixels = The picture { $file } is too large. Shrink it to under { $millions } million pixels.
refusal-import_expired = This preview is no longer held: drop the files again.
refusal-script_not_playable = This script gives a bonus or dice to a test that the table never asks for (a combatant with no dice, or one who is out). Only noc play can replay it.

## The journal, as players read it

public-broke_free = { $who } overcomes the hold and acts.
public-struggle_lost = { $who } fails against the hold: the action is lost.
public-held = { $who } is held.
public-ignited = { $who } catches fire.
public-protected = { $who } softens the blow.
public-declared = { $who } attacks.
public-rolled = { $who }, { $test }, rolls:
public-wounded = { $who } is hurt: { $health }.
public-touch = A hit.
public-miss = A miss.
public-margin = { $successes } rolled, for { $required } required [{ $terms }]
public-burnt = { $who } burns: { $health }.
refusal-backup_not_import = That is a backup: on the home page, choose “Restore a backup”.
