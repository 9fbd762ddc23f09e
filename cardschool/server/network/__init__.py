"""Where the server listens, and how other computers reach it.

Start with `addresses.py`. `lan_listener.py` opens a running server to the classroom's network, and `proxy.py` is for a
server that stands behind a reverse proxy.
"""
