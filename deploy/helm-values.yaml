# Values for JupyterHub's own Helm chart. docs/guides/school.md explains them, and says what was not tested.
hub:
  image: { name: YOUR_REGISTRY/cardschool-hub, tag: "1" }
  extraEnv:
    CARDSCHOOL_DATABASE:
      valueFrom: { secretKeyRef: { name: cardschool, key: database } }
  service:
    extraPorts: [{ name: cardschool, port: 10101, targetPort: 10101 }]
  networkPolicy:
    ingress:
      - ports: [{ port: 10101 }]
        from: [{ podSelector: { matchLabels: { hub.jupyter.org/network-access-hub: "true" } } }]
  extraConfig:
    cardschool: |
      from cardschool import hub
      hub.configure(c, "Our school", service_url="http://hub:10101", listen_on="0.0.0.0")
      c.Spawner.cmd = ["python", "-P", "-m", "cardschool.hub.learner"]
      c.JupyterHub.load_groups = {hub.TEACHERS: {"users": ["teacher"]}}
proxy:
  chp:
    networkPolicy:
      egress:
        - ports: [{ port: 10101 }]
          to: [{ podSelector: { matchLabels: { component: hub } } }]
singleuser:
  image: { name: YOUR_REGISTRY/cardschool-learner, tag: "1" }
  memory: { guarantee: 384M, limit: 1G }
  cpu: { guarantee: 0.05, limit: 1 }
  storage: { type: none }
  # The chart puts this in place of the environment that `hub.configure` sets. It is `service_url` above, and the path.
  extraEnv:
    CARDSCHOOL_DESK_URL: http://hub:10101/services/cardschool/desk
  networkPolicy:
    egress:
      - ports: [{ port: 10101 }]
        to: [{ podSelector: { matchLabels: { component: hub } } }]
