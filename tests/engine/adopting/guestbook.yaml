name: demo
runtime: yaml
config:
  replicas: { type: integer, default: 3 }
variables:
  redisLabels: { app: redis, role: leader }
  frontendLabels: { app: guestbook }
  requests: { cpu: 100m, memory: 100Mi }
resources:
  render:
    type: pulumi:providers:kubernetes
    properties:
      renderYamlToDirectory: rendered
    options:
      version: 4.24.1
  redis-leader:
    type: kubernetes:apps/v1:Deployment
    properties:
      metadata: { name: redis-leader }
      spec:
        selector:
          matchLabels: ${redisLabels}
        template:
          metadata:
            labels: ${redisLabels}
          spec:
            containers:
              - name: redis
                image: redis
                resources:
                  requests: ${requests}
                ports: [{ name: redis, containerPort: 6379 }]
    options:
      provider: ${render}
  redis-service:
    type: kubernetes:core/v1:Service
    properties:
      metadata:
        name: redis-leader
        labels: ${redis-leader.spec.template.metadata.labels}
      spec:
        selector: ${redisLabels}
        ports: [{ port: 6379, targetPort: redis }]
    options:
      provider: ${render}
  frontend:
    type: kubernetes:apps/v1:Deployment
    properties:
      apiVersion: apps/v1
      kind: Deployment
      metadata: { name: frontend }
      spec:
        replicas: ${replicas}
        selector:
          matchLabels: ${frontendLabels}
        template:
          metadata:
            labels: ${frontendLabels}
          spec:
            containers:
              - name: php-redis
                image: pulumi/guestbook-php-redis
                resources:
                  requests: ${requests}
                env:
                  - { name: GET_HOSTS_FROM, value: dns }
                  - { name: REDIS, value: "${redis-service.metadata.name}:6379" }
                ports: [{ containerPort: 80 }]
    options:
      provider: ${render}
  frontend-service:
    type: kubernetes:core/v1:Service
    properties:
      metadata: { name: frontend }
      spec:
        type: ClusterIP
        selector: ${frontendLabels}
        ports: [{ port: 80, targetPort: 80 }]
    options:
      provider: ${render}
      dependsOn: ["${frontend}"]
outputs:
  frontend: ${frontend-service.metadata.name}
  image: ${frontend.spec.template.spec.containers[0].image}
