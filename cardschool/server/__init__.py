"""The course as a web app: Voilà with our own page, routes and kernels."""
