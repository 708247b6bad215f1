// Generated from Chromium 156 by tools/browser/list-surface.js, as is globals.txt.
module.exports = {
  Node: `
appendChild baseURI childNodes cloneNode compareDocumentPosition contains firstChild getRootNode hasChildNodes
insertBefore isConnected isDefaultNamespace isEqualNode isSameNode lastChild lookupNamespaceURI lookupPrefix
nextSibling nodeName nodeType nodeValue normalize ownerDocument parentElement parentNode previousSibling
removeChild replaceChild textContent`,
  CharacterData: `
after appendData before data deleteData insertData length nextElementSibling previousElementSibling remove
replaceData replaceWith substringData`,
  Text: `
assignedSlot splitText wholeText`,
  Comment: `
`,
  DocumentFragment: `
append childElementCount children firstElementChild getElementById lastElementChild moveBefore prepend
querySelector querySelectorAll replaceChildren`,
  Document: `
activeElement activeViewTransition adoptNode adoptedStyleSheets alinkColor all anchors append applets
ariaNotify bgColor body browsingTopics captureEvents caretPositionFromPoint caretRangeFromPoint characterSet
charset childElementCount children clear close compatMode contentType cookie createAttribute createAttributeNS
createCDATASection createComment createDocumentFragment createElement createElementNS createEvent
createExpression createNSResolver createNodeIterator createProcessingInstruction createRange createTextNode
createTreeWalker currentScript customElementRegistry defaultView designMode dir doctype documentElement
documentURI domain elementFromPoint elementsFromPoint embeds evaluate execCommand exitFullscreen
exitPictureInPicture exitPointerLock featurePolicy fgColor firstElementChild fonts forms fragmentDirective
fullscreen fullscreenElement fullscreenEnabled getAnimations getElementById getElementsByClassName
getElementsByName getElementsByTagName getElementsByTagNameNS getSelection hasFocus hasPrivateToken
hasRedemptionRecord hasStorageAccess hasUnpartitionedCookieAccess head hidden images implementation importNode
inputEncoding lastElementChild lastModified linkColor links moveBefore open pictureInPictureElement
pictureInPictureEnabled plugins pointerLockElement prepend prerendering queryCommandEnabled
queryCommandIndeterm queryCommandState queryCommandSupported queryCommandValue querySelector querySelectorAll
readyState referrer releaseEvents replaceChildren requestStorageAccess rootElement scripts scrollingElement
startViewTransition styleSheets timeline title visibilityState vlinkColor wasDiscarded webkitCancelFullScreen
webkitCurrentFullScreenElement webkitExitFullscreen webkitFullscreenElement webkitFullscreenEnabled
webkitHidden webkitIsFullScreen webkitVisibilityState write writeln xmlEncoding xmlStandalone xmlVersion`,
  Element: `
activeViewTransition after animate append ariaActionsElements ariaActiveDescendantElement ariaAtomic
ariaAutoComplete ariaBrailleLabel ariaBrailleRoleDescription ariaBusy ariaChecked ariaColCount ariaColIndex
ariaColIndexText ariaColSpan ariaControlsElements ariaCurrent ariaDescribedByElements ariaDescription
ariaDetailsElements ariaDisabled ariaErrorMessageElements ariaExpanded ariaFlowToElements ariaHasPopup
ariaHidden ariaInvalid ariaKeyShortcuts ariaLabel ariaLabelledByElements ariaLevel ariaLive ariaModal
ariaMultiLine ariaMultiSelectable ariaNotify ariaOrientation ariaPlaceholder ariaPosInSet ariaPressed
ariaReadOnly ariaRelevant ariaRequired ariaRoleDescription ariaRowCount ariaRowIndex ariaRowIndexText
ariaRowSpan ariaSelected ariaSetSize ariaSort ariaValueMax ariaValueMin ariaValueNow ariaValueText
assignedSlot attachShadow attributes before checkVisibility childElementCount children classList className
clientHeight clientLeft clientTop clientWidth closest computedStyleMap currentCSSZoom customElementRegistry
elementTiming firstElementChild getAnimations getAttribute getAttributeNS getAttributeNames getAttributeNode
getAttributeNodeNS getBoundingClientRect getClientRects getElementsByClassName getElementsByTagName
getElementsByTagNameNS getHTML hasAttribute hasAttributeNS hasAttributes hasPointerCapture id innerHTML
insertAdjacentElement insertAdjacentHTML insertAdjacentText lastElementChild localName matches moveBefore
namespaceURI nextElementSibling outerHTML part prefix prepend previousElementSibling pseudo querySelector
querySelectorAll releasePointerCapture remove removeAttribute removeAttributeNS removeAttributeNode
replaceChildren replaceWith requestFullscreen requestPointerLock role scroll scrollBy scrollHeight
scrollIntoView scrollIntoViewIfNeeded scrollLeft scrollTo scrollTop scrollWidth setAttribute setAttributeNS
setAttributeNode setAttributeNodeNS setHTML setHTMLUnsafe setPointerCapture shadowRoot slot
startViewTransition tagName toggleAttribute webkitMatchesSelector webkitRequestFullScreen
webkitRequestFullscreen`,
  HTMLElement: `
accessKey attachInternals attributeStyleMap autocapitalize autocorrect autofocus blur click contentEditable
dataset dir draggable editContext enterKeyHint focus focusGroup focusGroupStart hidden hidePopover inert
innerText inputMode isContentEditable lang nonce offsetHeight offsetLeft offsetParent offsetTop offsetWidth
outerText popover showPopover spellcheck style tabIndex title togglePopover translate virtualKeyboardPolicy
writingSuggestions`,
  HTMLAnchorElement: `
attributionSrc charset coords download hash host hostname href hrefTranslate hreflang interestForElement name
origin password pathname ping port protocol referrerPolicy rel relList rev search shape target text toString
type username`,
  HTMLButtonElement: `
checkValidity command commandForElement disabled form formAction formEnctype formMethod formNoValidate
formTarget interestForElement labels name popoverTargetAction popoverTargetElement reportValidity
setCustomValidity type validationMessage validity value willValidate`,
  HTMLInputElement: `
accept align alt autocomplete checkValidity checked createValueRange defaultChecked defaultValue dirName
disabled files form formAction formEnctype formMethod formNoValidate formTarget height incremental
indeterminate labels list max maxLength min minLength multiple name pattern placeholder popoverTargetAction
popoverTargetElement readOnly reportValidity required select selectionDirection selectionEnd selectionStart
setCustomValidity setRangeText setSelectionRange showPicker size src step stepDown stepUp type useMap
validationMessage validity value valueAsDate valueAsNumber webkitEntries webkitdirectory width willValidate`,
  HTMLFormElement: `
acceptCharset action autocomplete checkValidity elements encoding enctype length method name noValidate rel
relList reportValidity requestSubmit reset submit target`,
  HTMLImageElement: `
align alt attributionSrc border browsingTopics complete crossOrigin currentSrc decode decoding fetchPriority
height hspace isMap loading longDesc lowsrc name naturalHeight naturalWidth referrerPolicy sizes src srcset
useMap vspace width x y`,
  HTMLCanvasElement: `
captureStream getContext height toBlob toDataURL transferControlToOffscreen width`,
  HTMLSelectElement: `
add autocomplete checkValidity disabled form item labels length multiple name namedItem options remove
reportValidity required selectedIndex selectedOptions setCustomValidity showPicker size type validationMessage
validity value willValidate`,
  HTMLTextAreaElement: `
autocomplete checkValidity cols createValueRange defaultValue dirName disabled form labels maxLength minLength
name placeholder readOnly reportValidity required rows select selectionDirection selectionEnd selectionStart
setCustomValidity setRangeText setSelectionRange textLength type validationMessage validity value willValidate
wrap`,
  HTMLLabelElement: `
control form htmlFor`,
  HTMLTableElement: `
align bgColor border caption cellPadding cellSpacing createCaption createTBody createTFoot createTHead
deleteCaption deleteRow deleteTFoot deleteTHead frame insertRow rows rules summary tBodies tFoot tHead width`,
  HTMLDialogElement: `
close closedBy open requestClose returnValue show showModal`,
  HTMLDetailsElement: `
name open`,
  HTMLOptionElement: `
defaultSelected disabled form index label selected text value`,
  HTMLTemplateElement: `
content htmlFor shadowRootClonable shadowRootCustomElementRegistry shadowRootDelegatesFocus shadowRootMode
shadowRootReferenceTarget shadowRootSerializable shadowRootSlotAssignment`,
  HTMLMediaElement: `
addTextTrack autoplay buffered canPlayType captureStream controls controlsList crossOrigin currentSrc
currentTime defaultMuted defaultPlaybackRate disableRemotePlayback duration ended error load loading loop
mediaKeys muted networkState pause paused play playbackRate played preload preservesPitch readyState remote
seekable seeking setMediaKeys setSinkId sinkId src srcObject textTracks volume webkitAudioDecodedByteCount
webkitVideoDecodedByteCount`,
  HTMLProgressElement: `
labels max position value`,
  DOMTokenList: `
add contains entries forEach item keys length remove replace supports toString toggle value values`,
  UIEvent: `
detail initUIEvent pseudoTarget sourceCapabilities view which`,
  MouseEvent: `
altKey button buttons clientX clientY ctrlKey fromElement getModifierState initMouseEvent layerX layerY
metaKey movementX movementY offsetX offsetY pageX pageY relatedTarget screenX screenY shiftKey toElement x y`,
  Performance: `
clearMarks clearMeasures clearResourceTimings eventCounts getEntries getEntriesByName getEntriesByType
interactionCount mark measure memory navigation now setResourceTimingBufferSize timeOrigin timing toJSON`,
  Navigator: `
adAuctionComponents appCodeName appName appVersion canLoadAdAuctionFencedFrame clearAppBadge
clearOriginJoinedAdInterestGroups clipboard connection cookieEnabled cpuPerformance createAuctionNonce
credentials deprecatedReplaceInURN deprecatedRunAdAuctionEnforcesKAnonymity deprecatedURNToURL deviceMemory
devicePosture doNotTrack geolocation getBattery getGamepads getInstalledRelatedApps
getInterestGroupAdAuctionData getUserMedia gpu hardwareConcurrency hid ink javaEnabled joinAdInterestGroup
keyboard language languages leaveAdInterestGroup locks login managed maxTouchPoints mediaCapabilities
mediaDevices mediaSession mimeTypes onLine pdfViewerEnabled permissions platform plugins presentation product
productSub protectedAudience registerProtocolHandler requestMIDIAccess requestMediaKeySystemAccess
runAdAuction scheduling sendBeacon serial serviceWorker setAppBadge storage storageBuckets
unregisterProtocolHandler updateAdInterestGroups usb userActivation userAgent userAgentData vendor vendorSub
vibrate virtualKeyboard wakeLock webdriver webkitGetUserMedia webkitPersistentStorage webkitTemporaryStorage
windowControlsOverlay xr`,
  XMLHttpRequest: `
abort getAllResponseHeaders getResponseHeader open overrideMimeType readyState response responseText
responseType responseURL responseXML send setAttributionReporting setPrivateToken setRequestHeader status
statusText timeout upload withCredentials`,
};
