// The program of load_balancers.rs, on Pulumi's Go SDK.
package main

import (
	"fmt"
	"os"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

type resourceGroup struct {
	pulumi.CustomResourceState

	Name pulumi.StringOutput `pulumi:"name"`
}

type loadBalancer struct {
	pulumi.CustomResourceState

	AllowServicePlacement    pulumi.BoolPtrOutput `pulumi:"allowServicePlacement"`
	Name                     pulumi.StringOutput  `pulumi:"name"`
	NodeSelector             pulumi.MapOutput     `pulumi:"nodeSelector"`
	PrimaryAgentPoolName     pulumi.StringOutput  `pulumi:"primaryAgentPoolName"`
	ProvisioningState        pulumi.StringOutput  `pulumi:"provisioningState"`
	ServiceLabelSelector     pulumi.MapOutput     `pulumi:"serviceLabelSelector"`
	ServiceNamespaceSelector pulumi.MapOutput     `pulumi:"serviceNamespaceSelector"`
	SystemData               pulumi.MapOutput     `pulumi:"systemData"`
	Type                     pulumi.StringOutput  `pulumi:"type"`
}

func aliases() pulumi.ResourceOption {
	var all []pulumi.Alias
	for _, date := range []string{"0302", "0402", "0502", "0602", "0702", "0902"} {
		token := "azure-native:containerservice/v2024" + date + "preview:LoadBalancer"
		all = append(all, pulumi.Alias{Type: pulumi.String(token)})
	}
	return pulumi.Aliases(all)
}

func program(ctx *pulumi.Context) error {
	count, err := strconv.Atoi(os.Args[1])
	if err != nil {
		return err
	}
	version, aliases := pulumi.Version("2.73.0"), aliases()
	var group resourceGroup
	inputs := pulumi.Map{"location": pulumi.String("westeurope")}
	if err := ctx.RegisterResource("azure-native:resources:ResourceGroup", "group", inputs, &group, version); err != nil {
		return err
	}
	var state pulumi.StringOutput
	for index := range count {
		inputs := pulumi.Map{
			"name":                 pulumi.String("kubernetes"),
			"primaryAgentPoolName": pulumi.String("agentpool1"),
			"resourceGroupName":    group.Name,
			"resourceName":         pulumi.String("clustername1"),
			"nodeSelector": pulumi.Map{
				"matchLabels": pulumi.ToStringArray([]string{"tier=edge"}),
				"matchExpressions": pulumi.Array{pulumi.Map{
					"key":      pulumi.String("zone"),
					"operator": pulumi.String("In"),
					"values":   pulumi.ToStringArray([]string{"1", "2"}),
				}},
			},
		}
		var lb loadBalancer
		const token = "azure-native:containerservice:LoadBalancer"
		if err := ctx.RegisterResource(token, fmt.Sprintf("lb-%d", index), inputs, &lb, version, aliases); err != nil {
			return err
		}
		state = lb.ProvisioningState
	}
	ctx.Export("state", state)
	return nil
}

func main() {
	pulumi.Run(program)
}
