# The map's picture

key-picture_laid = new background picture
key-picture_removed = background picture removed
key-picture_scaled = scale of the map
key-picture_width = Width of the picture, in metres
picture-removed = The picture is removed. “Undo” puts it back.
refusal-no_picture = The map has no background picture.
refusal-no_length = A length of more than 0 m is needed.
