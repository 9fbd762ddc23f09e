"""Cardschool on a JupyterHub. `docs/guides/school.md` explains it.

CARDSCHOOL_DATABASE=postgresql://cardschool:PASSWORD@localhost/cardschool jupyterhub -f jupyterhub_config.py
"""

from cardschool import hub

c = get_config()  # noqa: F821 - JupyterHub provides it.

hub.configure(c, class_name="Our school")

# Who may open the teacher's page, at /services/cardschool/.
c.JupyterHub.load_groups = {hub.TEACHERS: {"users": ["teacher"]}}

# This lets in every account of this computer. Put your school's own sign-in here.
c.Authenticator.allow_all = True

# Keep a spawner that gives each learner an account or a container of their own, as the default does. One that runs
# them all as the Hub's own user would let them read the service's environment, and so the database's password.
