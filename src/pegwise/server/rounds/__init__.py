"""A round: several players try one secret against one deadline. Rooms and races are built on it."""
