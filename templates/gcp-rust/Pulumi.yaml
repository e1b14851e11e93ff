name: ${PROJECT}
description: ${DESCRIPTION}
runtime: rust
template:
  description: A Rust program for Google Cloud
  config:
    gcp:project:
      description: The Google Cloud project to deploy into
