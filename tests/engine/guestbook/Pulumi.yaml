name: demo
runtime: yaml
resources:
  render:
    type: pulumi:providers:kubernetes
    properties:
      renderYamlToDirectory: rendered
  settings:
    type: kubernetes:core/v1:ConfigMap
    properties:
      metadata: { name: guestbook-settings }
      data: { GET_HOSTS_FROM: dns }
    options:
      provider: ${render}
  frontend:
    type: kubernetes:apps/v1:Deployment
    properties:
      metadata: { name: frontend }
      spec:
        replicas: 3
        selector:
          matchLabels: { app: guestbook }
        template:
          metadata:
            labels: { app: guestbook }
          spec:
            containers:
              - name: php-redis
                image: pulumi/guestbook-php-redis
                ports: [{ containerPort: 80 }]
                envFrom:
                  - configMapRef:
                      name: ${settings.metadata.name}
    options:
      provider: ${render}
  service:
    type: kubernetes:core/v1:Service
    properties:
      metadata: { name: frontend }
      spec:
        selector: { app: guestbook }
        ports: [{ port: 80 }]
    options:
      provider: ${render}
outputs:
  frontend: ${frontend.metadata.name}
