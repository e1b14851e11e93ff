name: ${PROJECT}
description: ${DESCRIPTION}
runtime: rust
template:
  description: A Rust program for Azure
  config:
    azure-native:location:
      description: The Azure location to deploy into
      default: westeurope
