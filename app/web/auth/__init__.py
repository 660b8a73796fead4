"""Who this browser is: a lone player, a student with a seat, or a class's teacher."""
