#!/usr/bin/env node
module.exports = module;
