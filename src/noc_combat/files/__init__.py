"""Fight files, spreadsheets and Foundry actors, in and out."""
