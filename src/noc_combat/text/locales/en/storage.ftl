# Backups, the bins, and what can go wrong with the data folder.

date-pattern = %Y-%m-%d %H:%M
date-pattern-seconds = %Y-%m-%d %H:%M:%S
serve-backups = The table has kept backups in { $path }, the latest on { $date }. The home page offers them under “Restore a backup”.
home-backup-failed = The last automatic backup failed.

restore-kept = Backups kept by the table
restore-none-kept = None yet. The table makes one every quarter of an hour, when something has changed.
restore-kept-confirm = Go back to this backup
copy-automatic = automatic
copy-restore = before a restore
copy-upgrade = before an update of noc
copy-size = { $megabytes } MB

bin-empty = Empty the bin
bin-erases-fights = { $count ->
    [one] The fight in the bin will be erased for good, with its journal and its map.
   *[other] The { $count } fights in the bin will be erased for good, with their journals and their maps.
  }
bin-erases-items = { $count ->
    [one] The item in the bin will be erased for good.
   *[other] The { $count } items in the bin, earlier versions included, will be erased for good.
  }
bin-backups-stay = Backups already made don’t change.
bin-confirm = Erase for good
bin-emptied = The bin is empty.
bin-emptied-room-kept = The bin is empty. The data file could not be made smaller: later fights will use the room that was freed.

export-encounter-omits = This file leaves out the background picture, portraits, and the rest of the campaign and of the library.
export-without-picture = The fight is exported with its walls, but without its picture. To give that too, keep the encounter in the library and export it.
export-fight-omits = This file leaves out the background picture, portraits, undone steps, and the rest of the campaign and of the library.
export-journal-omits = This is the Loi’s journal, secrets included. It leaves out undone steps, the sheets and the map, and can’t be imported.
export-too-long = Warning: this fight is too long for a script. This file gives the sheets and the table as they stand, without initiative or what happened.
refusal-export_too_large = That file would be too large to import again: make a backup instead, from the home page.
export-unknown = Warning: this script stops before the end of the fight (round { $round }). This version of noc can’t write the command “{ $command }”, nor what follows it.
export-unreadable = Warning: this script stops before the end of the fight (round { $round }). A saved step can’t be read, so neither it nor what follows is written.

refusal-backup_damaged = This backup is damaged or incomplete: it no longer holds what noc wrote. Nothing has changed. Try another copy.
refusal-copy_gone = That backup is no longer in the data folder. Open “Restore a backup” again to choose another.
refusal-restoring = The Loi is restoring a backup: nothing can change for a moment.
refusal-data_gone = Nothing is being saved: { $path } was deleted, moved or replaced. Don’t close noc! On the home page, the Loi must first “Download a backup”, then start noc again and restore it.
refusal-data_overwritten = Nothing is being saved: another program wrote to { $path }. The Loi must start noc again. If anything is missing, the automatic backups are on the home page, under “Restore a backup”.
refusal-no_backup_before_upgrade = This version of noc has to convert your data, but could not back it up first in { $path }. It was not changed. Free some room or check that folder’s permissions, then start noc again.
refusal-no_temporary_folder = A temporary file could not be written: the disk is probably full. Nothing has changed; free some room, then try again.
