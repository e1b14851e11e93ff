name: demo
runtime: yaml
config:
  environment: { type: string, default: dev }
  placement: { type: boolean, default: true }
  owner: { type: string, secret: true }
variables:
  tags:
    environment: ${environment}
    stack: ${pulumi.project}-${pulumi.stack}
  found:
    fn::invoke:
      function: azure-native:containerservice:getLoadBalancer
      arguments:
        loadBalancerName: ${lb.name}
        resourceGroupName: ${group.name}
        resourceName: clustername1
      options:
        dependsOn: ["${group}"]
resources:
  lb:
    type: azure-native:containerservice:LoadBalancer
    properties:
      name: kubernetes
      primaryAgentPoolName: agentpool1
      resourceGroupName: ${group.name}
      resourceName: clustername1
      allowServicePlacement: ${placement}
      nodeSelector:
        matchLabels: ["tier=edge", "group=${group.name}", "owner=${owner}"]
        matchExpressions:
          - { key: zone, operator: In, values: ["1", "2"] }
          - { key: spot, operator: DoesNotExist }
    options:
      protect: true
      dependsOn: ["${group}"]
      ignoreChanges: [nodeSelector.matchLabels]
  group:
    type: azure-native:resources:ResourceGroup
    properties:
      location: westeurope
      tags: ${tags}
    name: the-group
    options:
      retainOnDelete: true
      additionalSecretOutputs: [location]
      customTimeouts: { delete: 90s }
outputs:
  state: ${lb.provisioningState}
  pool: ${found.primaryAgentPoolName}
  zone: ${lb.nodeSelector.matchExpressions[0].key}
  summary:
    fn::join: ["/", ["${group.name}", "${lb.name}"]]
  encoded:
    fn::toBase64: ${group.name}
  json:
    fn::toJSON: { tags: "${tags}", group: "${group.name}" }
  second:
    fn::select: [1, { "fn::split": ["/", "${group.location}/${group.name}"] }]
