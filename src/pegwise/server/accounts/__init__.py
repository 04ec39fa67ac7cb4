"""Work on a whole player, across the other apps: profile, sign-in, merge, export and deletion."""
