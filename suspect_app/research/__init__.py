"""Tools for researchers: labelled sets, comparisons of versions, exports and replays."""
