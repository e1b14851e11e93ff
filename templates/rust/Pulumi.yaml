name: ${PROJECT}
description: ${DESCRIPTION}
runtime: rust
template:
  description: A minimal Rust program
