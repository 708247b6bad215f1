// https://dom.spec.whatwg.org/#interface-characterdata

const { ChildNode, completeInterface } = require('browser/dom/mixins');
const { NODE_KEY, Node, branchOf } = require('browser/dom/node');
const { COMMENT, TEXT, setData } = require('browser/dom/tree');

class CharacterData extends Node {
  get data() {
    return branchOf(this).data;
  }

  set data(value) {
    setData(branchOf(this), value === null ? '' : `${value}`);
  }

  get length() {
    return this.data.length;
  }

  /** @param {unknown} data */
  appendData(data) {
    this.data += `${data}`;
  }
}

class Text extends CharacterData {
  constructor(data = '') {
    super(NODE_KEY, TEXT, '#text');
    branchOf(this).data = `${data}`;
  }
}

class Comment extends CharacterData {
  constructor(data = '') {
    super(NODE_KEY, COMMENT, '#comment');
    branchOf(this).data = `${data}`;
  }
}

completeInterface(CharacterData, 'text', ChildNode);
completeInterface(Text, 'text');
completeInterface(Comment, 'comment');

module.exports = { CharacterData, Comment, Text };
