"""What a learner sees and touches. Lessons use `from widgets import euchre`."""
