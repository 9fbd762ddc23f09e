"""A module for each lesson. Every builder takes a `seed`, from which it draws whatever it is not given."""
