"""A folder for each kind of screen. For the kind `score_sheet`, its `screen.py` has `ScoreSheetView`."""
