"""Classes: who is in them, and how they are getting on."""
