name: Package the game
description: Builds the game for one system, with the site of the same run, and uploads the package.

inputs:
  part:
    description: The argument of scripts/package.
    required: true
  address:
    description: Where the window's shared links lead.
    required: true
  artifact:
    description: The name under which to upload the package.
    required: true

runs:
  using: composite
  steps:
    - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      shell: bash
    - uses: actions/download-artifact@v8
      with:
        name: site
        path: dist
    - run: scripts/package "$PART"
      shell: bash
      env:
        PART: ${{ inputs.part }}
        FLEETING_SITE: dist
        FLEETING_PUBLIC_ADDRESS: ${{ inputs.address }}
    - uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}
        path: packages
