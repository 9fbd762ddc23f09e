"""What runs around the course: the command line, the server and the words on screen."""
