console.log('sibling does not wait');
