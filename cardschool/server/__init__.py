"""The web server behind `cardschool serve`: Voilà with our own page, routes and kernels.

Start with `app.py`, which puts the routes together. `voila/` serves the lessons, `services/` answers their calls,
`teacher/` has the teacher's pages, `auth/` signs people in, and `network/` listens. The HTML templates are in `pages/`.
"""
