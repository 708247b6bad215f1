// Written by tools/node/list-surface.js from Node 22.22.3.
{"globalThis",
 "process{} global{} Buffer() clearImmediate() setImmediate() URL() URLSearchParams() DOMException() "
 "AbortController() AbortSignal() Event() EventTarget() TextEncoder() TextDecoder() TransformStream() "
 "TransformStreamDefaultController() WritableStream() WritableStreamDefaultController() "
 "WritableStreamDefaultWriter() ReadableStream() ReadableStreamDefaultReader() ReadableStreamBYOBReader() "
 "ReadableStreamBYOBRequest() ReadableByteStreamController() ReadableStreamDefaultController() "
 "ByteLengthQueuingStrategy() CountQueuingStrategy() TextEncoderStream() TextDecoderStream() "
 "CompressionStream() DecompressionStream() clearInterval() clearTimeout() setInterval() setTimeout() "
 "queueMicrotask() structuredClone() atob() btoa() BroadcastChannel() MessageChannel() MessagePort() Blob() "
 "File() Performance() PerformanceEntry() PerformanceMark() PerformanceMeasure() PerformanceObserver() "
 "PerformanceObserverEntryList() PerformanceResourceTiming() performance{} fetch() FormData() Headers() "
 "Request() Response() MessageEvent() WebSocket() Navigator() navigator{} crypto{} Crypto() CryptoKey() "
 "SubtleCrypto() CustomEvent() WebAssembly{} "},
{"_http_agent",
 "Agent() globalAgent{} "},
{"_http_client",
 "ClientRequest() "},
{"_http_common",
 "_checkInvalidHeaderChar() _checkIsHttpToken() chunkExpression{} continueExpression{} CRLF freeParser() "
 "methods{} parsers{} kIncomingMessage HTTPParser() isLenient() prepareError() kSkipPendingData "},
{"_http_incoming",
 "IncomingMessage() readStart() readStop() "},
{"_http_outgoing",
 "kHighWaterMark kUniqueHeaders parseUniqueHeadersOption() validateHeaderName() validateHeaderValue() "
 "OutgoingMessage() "},
{"_http_server",
 "STATUS_CODES{} Server() ServerResponse() setupConnectionsTracking() storeHTTPOptions() _connectionListener() "
 "kServerResponse httpServerPreClose() kConnectionsCheckingInterval "},
{"_stream_duplex",
 "fromWeb() toWeb() from() "},
{"_stream_passthrough",
 ""},
{"_stream_readable",
 "ReadableState() _fromList() from() fromWeb() toWeb() wrap() "},
{"_stream_transform",
 ""},
{"_stream_wrap",
 ""},
{"_stream_writable",
 "WritableState() fromWeb() toWeb() "},
{"_tls_common",
 "SecureContext() createSecureContext() translatePeerCertificate() "},
{"_tls_wrap",
 "TLSSocket() Server() createServer() connect() "},
{"assert",
 "AssertionError() CallTracker() ok() fail() equal() notEqual() deepEqual() notDeepEqual() deepStrictEqual() "
 "notDeepStrictEqual() strictEqual() notStrictEqual() partialDeepStrictEqual() match() doesNotMatch() throws() "
 "rejects() doesNotThrow() doesNotReject() ifError() strict() Assert() "},
{"assert/strict",
 "AssertionError() CallTracker() ok() fail() equal() notEqual() deepEqual() notDeepEqual() deepStrictEqual() "
 "notDeepStrictEqual() strictEqual() notStrictEqual() partialDeepStrictEqual() match() doesNotMatch() throws() "
 "rejects() doesNotThrow() doesNotReject() ifError() Assert() strict() "},
{"async_hooks",
 "AsyncLocalStorage() createHook() executionAsyncId() triggerAsyncId() executionAsyncResource() "
 "asyncWrapProviders{} AsyncResource() "},
{"buffer",
 "Buffer() SlowBuffer() transcode() isUtf8() isAscii() kMaxLength kStringMaxLength btoa() atob() constants{} "
 "INSPECT_MAX_BYTES Blob() resolveObjectURL() File() "},
{"child_process",
 "_forkChild() ChildProcess() exec() execFile() execFileSync() execSync() fork() spawn() spawnSync() "},
{"cluster",
 "_events{} _eventsCount isWorker isMaster isPrimary Worker() workers{} settings{} SCHED_NONE SCHED_RR "
 "schedulingPolicy setupPrimary() setupMaster() fork() disconnect() "},
{"console",
 "log() info() debug() warn() error() dir() time() timeEnd() timeLog() trace() assert() clear() count() "
 "countReset() group() groupEnd() table() dirxml() groupCollapsed() Console() profile() profileEnd() "
 "timeStamp() context() createTask() "},
{"constants",
 "RTLD_LAZY RTLD_NOW RTLD_GLOBAL RTLD_LOCAL RTLD_DEEPBIND E2BIG EACCES EADDRINUSE EADDRNOTAVAIL EAFNOSUPPORT "
 "EAGAIN EALREADY EBADF EBADMSG EBUSY ECANCELED ECHILD ECONNABORTED ECONNREFUSED ECONNRESET EDEADLK "
 "EDESTADDRREQ EDOM EDQUOT EEXIST EFAULT EFBIG EHOSTUNREACH EIDRM EILSEQ EINPROGRESS EINTR EINVAL EIO EISCONN "
 "EISDIR ELOOP EMFILE EMLINK EMSGSIZE EMULTIHOP ENAMETOOLONG ENETDOWN ENETRESET ENETUNREACH ENFILE ENOBUFS "
 "ENODATA ENODEV ENOENT ENOEXEC ENOLCK ENOLINK ENOMEM ENOMSG ENOPROTOOPT ENOSPC ENOSR ENOSTR ENOSYS ENOTCONN "
 "ENOTDIR ENOTEMPTY ENOTSOCK ENOTSUP ENOTTY ENXIO EOPNOTSUPP EOVERFLOW EPERM EPIPE EPROTO EPROTONOSUPPORT "
 "EPROTOTYPE ERANGE EROFS ESPIPE ESRCH ESTALE ETIME ETIMEDOUT ETXTBSY EWOULDBLOCK EXDEV PRIORITY_LOW "
 "PRIORITY_BELOW_NORMAL PRIORITY_NORMAL PRIORITY_ABOVE_NORMAL PRIORITY_HIGH PRIORITY_HIGHEST SIGHUP SIGINT "
 "SIGQUIT SIGILL SIGTRAP SIGABRT SIGIOT SIGBUS SIGFPE SIGKILL SIGUSR1 SIGSEGV SIGUSR2 SIGPIPE SIGALRM SIGTERM "
 "SIGCHLD SIGSTKFLT SIGCONT SIGSTOP SIGTSTP SIGTTIN SIGTTOU SIGURG SIGXCPU SIGXFSZ SIGVTALRM SIGPROF SIGWINCH "
 "SIGIO SIGPOLL SIGPWR SIGSYS UV_FS_SYMLINK_DIR UV_FS_SYMLINK_JUNCTION O_RDONLY O_WRONLY O_RDWR "
 "UV_DIRENT_UNKNOWN UV_DIRENT_FILE UV_DIRENT_DIR UV_DIRENT_LINK UV_DIRENT_FIFO UV_DIRENT_SOCKET UV_DIRENT_CHAR "
 "UV_DIRENT_BLOCK S_IFMT S_IFREG S_IFDIR S_IFCHR S_IFBLK S_IFIFO S_IFLNK S_IFSOCK O_CREAT O_EXCL "
 "UV_FS_O_FILEMAP O_NOCTTY O_TRUNC O_APPEND O_DIRECTORY O_NOATIME O_NOFOLLOW O_SYNC O_DSYNC O_DIRECT O_NONBLOCK "
 "S_IRWXU S_IRUSR S_IWUSR S_IXUSR S_IRWXG S_IRGRP S_IWGRP S_IXGRP S_IRWXO S_IROTH S_IWOTH S_IXOTH F_OK R_OK "
 "W_OK X_OK UV_FS_COPYFILE_EXCL COPYFILE_EXCL UV_FS_COPYFILE_FICLONE COPYFILE_FICLONE "
 "UV_FS_COPYFILE_FICLONE_FORCE COPYFILE_FICLONE_FORCE OPENSSL_VERSION_NUMBER SSL_OP_ALL SSL_OP_ALLOW_NO_DHE_KEX "
 "SSL_OP_ALLOW_UNSAFE_LEGACY_RENEGOTIATION SSL_OP_CIPHER_SERVER_PREFERENCE SSL_OP_CISCO_ANYCONNECT "
 "SSL_OP_COOKIE_EXCHANGE SSL_OP_CRYPTOPRO_TLSEXT_BUG SSL_OP_DONT_INSERT_EMPTY_FRAGMENTS "
 "SSL_OP_LEGACY_SERVER_CONNECT SSL_OP_NO_COMPRESSION SSL_OP_NO_ENCRYPT_THEN_MAC SSL_OP_NO_QUERY_MTU "
 "SSL_OP_NO_RENEGOTIATION SSL_OP_NO_SESSION_RESUMPTION_ON_RENEGOTIATION SSL_OP_NO_SSLv2 SSL_OP_NO_SSLv3 "
 "SSL_OP_NO_TICKET SSL_OP_NO_TLSv1 SSL_OP_NO_TLSv1_1 SSL_OP_NO_TLSv1_2 SSL_OP_NO_TLSv1_3 "
 "SSL_OP_PRIORITIZE_CHACHA SSL_OP_TLS_ROLLBACK_BUG ENGINE_METHOD_RSA ENGINE_METHOD_DSA ENGINE_METHOD_DH "
 "ENGINE_METHOD_RAND ENGINE_METHOD_EC ENGINE_METHOD_CIPHERS ENGINE_METHOD_DIGESTS ENGINE_METHOD_PKEY_METHS "
 "ENGINE_METHOD_PKEY_ASN1_METHS ENGINE_METHOD_ALL ENGINE_METHOD_NONE DH_CHECK_P_NOT_SAFE_PRIME "
 "DH_CHECK_P_NOT_PRIME DH_UNABLE_TO_CHECK_GENERATOR DH_NOT_SUITABLE_GENERATOR RSA_PKCS1_PADDING RSA_NO_PADDING "
 "RSA_PKCS1_OAEP_PADDING RSA_X931_PADDING RSA_PKCS1_PSS_PADDING RSA_PSS_SALTLEN_DIGEST RSA_PSS_SALTLEN_MAX_SIGN "
 "RSA_PSS_SALTLEN_AUTO defaultCoreCipherList TLS1_VERSION TLS1_1_VERSION TLS1_2_VERSION TLS1_3_VERSION "
 "POINT_CONVERSION_COMPRESSED POINT_CONVERSION_UNCOMPRESSED POINT_CONVERSION_HYBRID defaultCipherList "},
{"crypto",
 "checkPrime() checkPrimeSync() createCipheriv() createDecipheriv() createDiffieHellman() "
 "createDiffieHellmanGroup() createECDH() createHash() createHmac() createPrivateKey() createPublicKey() "
 "createSecretKey() createSign() createVerify() diffieHellman() generatePrime() generatePrimeSync() "
 "getCiphers() getCipherInfo() getCurves() getDiffieHellman() getHashes() hkdf() hkdfSync() pbkdf2() "
 "pbkdf2Sync() generateKeyPair() generateKeyPairSync() generateKey() generateKeySync() privateDecrypt() "
 "privateEncrypt() publicDecrypt() publicEncrypt() randomBytes() randomFill() randomFillSync() randomInt() "
 "randomUUID() scrypt() scryptSync() sign() setEngine() timingSafeEqual() getFips() setFips() verify() hash() "
 "Certificate() Cipheriv() Decipheriv() DiffieHellman() DiffieHellmanGroup() ECDH() Hash() Hmac() KeyObject() "
 "Sign() Verify() X509Certificate() secureHeapUsed() constants{} webcrypto{} subtle{} getRandomValues() "},
{"dgram",
 "_createSocketHandle() createSocket() Socket() "},
{"diagnostics_channel",
 "channel() hasSubscribers() subscribe() tracingChannel() unsubscribe() Channel() "},
{"dns",
 "lookup() lookupService() Resolver() getDefaultResultOrder() setDefaultResultOrder() setServers() ADDRCONFIG "
 "ALL V4MAPPED NODATA FORMERR SERVFAIL NOTFOUND NOTIMP REFUSED BADQUERY BADNAME BADFAMILY BADRESP CONNREFUSED "
 "TIMEOUT EOF FILE NOMEM DESTRUCTION BADSTR BADFLAGS NONAME BADHINTS NOTINITIALIZED LOADIPHLPAPI "
 "ADDRGETNETWORKPARAMS CANCELLED getServers() resolve() resolve4() resolve6() resolveAny() resolveCaa() "
 "resolveCname() resolveMx() resolveNaptr() resolveNs() resolvePtr() resolveSoa() resolveSrv() resolveTlsa() "
 "resolveTxt() reverse() promises{} "},
{"dns/promises",
 "lookup() lookupService() Resolver() getDefaultResultOrder() setDefaultResultOrder() setServers() NODATA "
 "FORMERR SERVFAIL NOTFOUND NOTIMP REFUSED BADQUERY BADNAME BADFAMILY BADRESP CONNREFUSED TIMEOUT EOF FILE "
 "NOMEM DESTRUCTION BADSTR BADFLAGS NONAME BADHINTS NOTINITIALIZED LOADIPHLPAPI ADDRGETNETWORKPARAMS CANCELLED "
 "getServers() resolve() resolve4() resolve6() resolveAny() resolveCaa() resolveCname() resolveMx() "
 "resolveNaptr() resolveNs() resolvePtr() resolveSoa() resolveSrv() resolveTlsa() resolveTxt() reverse() "},
{"domain",
 "_stack{} Domain() createDomain() create() active "},
{"events",
 "addAbortListener() once() on() getEventListeners() getMaxListeners() EventEmitter() usingDomains "
 "captureRejectionSymbol captureRejections EventEmitterAsyncResource() errorMonitor defaultMaxListeners "
 "setMaxListeners() init() listenerCount() "},
{"fs",
 "appendFile() appendFileSync() access() accessSync() chown() chownSync() chmod() chmodSync() close() "
 "closeSync() copyFile() copyFileSync() cp() cpSync() createReadStream() createWriteStream() exists() "
 "existsSync() fchown() fchownSync() fchmod() fchmodSync() fdatasync() fdatasyncSync() fstat() fstatSync() "
 "fsync() fsyncSync() ftruncate() ftruncateSync() futimes() futimesSync() glob() globSync() lchown() "
 "lchownSync() link() linkSync() lstat() lstatSync() lutimes() lutimesSync() mkdir() mkdirSync() mkdtemp() "
 "mkdtempSync() open() openSync() openAsBlob() readdir() readdirSync() read() readSync() readv() readvSync() "
 "readFile() readFileSync() readlink() readlinkSync() realpath() realpathSync() rename() renameSync() rm() "
 "rmSync() rmdir() rmdirSync() stat() statfs() statSync() statfsSync() symlink() symlinkSync() truncate() "
 "truncateSync() unwatchFile() unlink() unlinkSync() utimes() utimesSync() watch() watchFile() writeFile() "
 "writeFileSync() write() writeSync() writev() writevSync() Dirent() Stats() ReadStream() WriteStream() "
 "FileReadStream() FileWriteStream() _toUnixTimestamp() Dir() opendir() opendirSync() F_OK R_OK W_OK X_OK "
 "constants{} promises{} "},
{"fs/promises",
 "access() copyFile() cp() glob() open() opendir() rename() truncate() rm() rmdir() mkdir() readdir() "
 "readlink() symlink() lstat() stat() statfs() link() unlink() chmod() lchmod() lchown() chown() utimes() "
 "lutimes() realpath() mkdtemp() writeFile() appendFile() readFile() watch() constants{} "},
{"http",
 "_connectionListener() METHODS{} STATUS_CODES{} Agent() ClientRequest() IncomingMessage() OutgoingMessage() "
 "Server() ServerResponse() createServer() validateHeaderName() validateHeaderValue() get() request() "
 "setMaxIdleHTTPParsers() maxHeaderSize globalAgent{} WebSocket() CloseEvent() MessageEvent() "},
{"http2",
 "connect() constants{} createServer() createSecureServer() getDefaultSettings() getPackedSettings() "
 "getUnpackedSettings() performServerHandshake() sensitiveHeaders Http2ServerRequest() Http2ServerResponse() "},
{"https",
 "Agent() globalAgent{} Server() createServer() get() request() "},
{"inspector",
 "open() close() url() waitForDebugger() console{} Session() Network{} NetworkResources{} "},
{"inspector/promises",
 "open() close() url() waitForDebugger() console{} Session() Network{} NetworkResources{} "},
{"module",
 "_cache{} _pathCache{} _extensions{} globalPaths{} _debug() isBuiltin() _findPath() _nodeModulePaths() "
 "_resolveLookupPaths() _load() _resolveFilename() createRequire() _initPaths() _preloadModules() "
 "syncBuiltinESMExports() Module() registerHooks() builtinModules{} runMain() register() constants{} "
 "enableCompileCache() findPackageJSON() flushCompileCache() stripTypeScriptTypes() getCompileCacheDir() "
 "findSourceMap() SourceMap() getSourceMapsSupport() setSourceMapsSupport() "},
{"net",
 "_createServerHandle() _normalizeArgs() _setSimultaneousAccepts() BlockList() SocketAddress() connect() "
 "createConnection() createServer() isIP() isIPv4() isIPv6() Server() Socket() Stream() "
 "getDefaultAutoSelectFamily() setDefaultAutoSelectFamily() getDefaultAutoSelectFamilyAttemptTimeout() "
 "setDefaultAutoSelectFamilyAttemptTimeout() "},
{"os",
 "arch() availableParallelism() cpus() endianness() freemem() getPriority() homedir() hostname() loadavg() "
 "networkInterfaces() platform() release() setPriority() tmpdir() totalmem() type() userInfo() uptime() "
 "version() machine() constants{} EOL devNull "},
{"path",
 "resolve() normalize() isAbsolute() join() relative() toNamespacedPath() dirname() basename() extname() "
 "format() parse() matchesGlob() sep delimiter win32{} posix{} _makeLong() "},
{"path/posix",
 "resolve() normalize() isAbsolute() join() relative() toNamespacedPath() dirname() basename() extname() "
 "format() parse() matchesGlob() sep delimiter win32{} posix{} _makeLong() "},
{"path/win32",
 "resolve() normalize() isAbsolute() join() relative() toNamespacedPath() dirname() basename() extname() "
 "format() parse() matchesGlob() sep delimiter win32{} posix{} _makeLong() "},
{"perf_hooks",
 "Performance() PerformanceEntry() PerformanceMark() PerformanceMeasure() PerformanceObserver() "
 "PerformanceObserverEntryList() PerformanceResourceTiming() monitorEventLoopDelay() createHistogram() "
 "performance{} constants{} "},
{"process",
 "version versions{} arch platform release{} _rawDebug() moduleLoadList{} binding() _linkedBinding() _events{} "
 "_eventsCount domain _exiting config{} dlopen() uptime() _getActiveRequests() _getActiveHandles() "
 "getActiveResourcesInfo() reallyExit() _kill() loadEnvFile() cpuUsage() threadCpuUsage() resourceUsage() "
 "memoryUsage() constrainedMemory() availableMemory() kill() exit() execve() ref() unref() finalization{} "
 "hrtime() openStdin() getuid() geteuid() getgid() getegid() getgroups() allowedNodeEnvironmentFlags{} assert() "
 "features{} _fatalException() setUncaughtExceptionCaptureCallback() hasUncaughtExceptionCaptureCallback() "
 "emitWarning() nextTick() _tickCallback() sourceMapsEnabled setSourceMapsEnabled() getBuiltinModule() "
 "_debugProcess() _debugEnd() _startProfilerIdleNotifier() _stopProfilerIdleNotifier() stdout{} stdin{} "
 "stderr{} abort() umask() chdir() cwd() initgroups() setgroups() setegid() seteuid() setgid() setuid() env{} "
 "title argv{} execArgv{} pid ppid execPath debugPort argv0 _preload_modules{} report{} "},
{"punycode",
 "version ucs2{} decode() encode() toASCII() toUnicode() "},
{"querystring",
 "unescapeBuffer() unescape() escape() stringify() encode() parse() decode() "},
{"readline",
 "Interface() clearLine() clearScreenDown() createInterface() cursorTo() emitKeypressEvents() moveCursor() "
 "promises{} "},
{"readline/promises",
 "Interface() Readline() createInterface() "},
{"repl",
 "start() writer() REPLServer() REPL_MODE_SLOPPY REPL_MODE_STRICT Recoverable() isValidSyntax() "},
{"stream",
 "isDestroyed() isDisturbed() isErrored() isReadable() isWritable() Readable() Writable() Duplex() Transform() "
 "PassThrough() duplexPair() pipeline() addAbortSignal() finished() destroy() compose() "
 "setDefaultHighWaterMark() getDefaultHighWaterMark() promises{} Stream() _isArrayBufferView() _isUint8Array() "
 "_uint8ArrayToBuffer() "},
{"stream/consumers",
 "arrayBuffer() blob() buffer() text() json() "},
{"stream/promises",
 "finished() pipeline() "},
{"stream/web",
 "ReadableStream() ReadableStreamDefaultReader() ReadableStreamBYOBReader() ReadableStreamBYOBRequest() "
 "ReadableByteStreamController() ReadableStreamDefaultController() TransformStream() "
 "TransformStreamDefaultController() WritableStream() WritableStreamDefaultWriter() "
 "WritableStreamDefaultController() ByteLengthQueuingStrategy() CountQueuingStrategy() TextEncoderStream() "
 "TextDecoderStream() CompressionStream() DecompressionStream() "},
{"string_decoder",
 "StringDecoder() "},
{"sys",
 "_errnoException() _exceptionWithHostPort() _extend() callbackify() debug() debuglog() deprecate() format() "
 "styleText() formatWithOptions() getCallSite() getCallSites() getSystemErrorMap() getSystemErrorName() "
 "getSystemErrorMessage() inherits() inspect() isArray() isBoolean() isBuffer() isDeepStrictEqual() isNull() "
 "isNullOrUndefined() isNumber() isString() isSymbol() isUndefined() isRegExp() isObject() isDate() isError() "
 "isFunction() isPrimitive() log() promisify() stripVTControlCharacters() toUSVString() "
 "transferableAbortSignal() transferableAbortController() aborted() types{} parseEnv() parseArgs() "
 "TextDecoder() TextEncoder() MIMEType() MIMEParams() diff() setTraceSigInt() "},
{"timers",
 "setTimeout() clearTimeout() setImmediate() clearImmediate() setInterval() clearInterval() _unrefActive() "
 "active() unenroll() enroll() promises{} "},
{"timers/promises",
 "setTimeout() setImmediate() setInterval() scheduler{} "},
{"tls",
 "CLIENT_RENEG_LIMIT CLIENT_RENEG_WINDOW DEFAULT_CIPHERS DEFAULT_ECDH_CURVE DEFAULT_MIN_VERSION "
 "DEFAULT_MAX_VERSION getCiphers() rootCertificates{} getCACertificates() setDefaultCACertificates() "
 "convertALPNProtocols() checkServerIdentity() createSecureContext() SecureContext() TLSSocket() Server() "
 "createServer() connect() createSecurePair() "},
{"trace_events",
 "createTracing() getEnabledCategories() "},
{"tty",
 "isatty() ReadStream() WriteStream() "},
{"url",
 "Url() parse() resolve() resolveObject() format() URL() URLSearchParams() domainToASCII() domainToUnicode() "
 "pathToFileURL() fileURLToPath() fileURLToPathBuffer() urlToHttpOptions() "},
{"util",
 "_errnoException() _exceptionWithHostPort() _extend() callbackify() debug() debuglog() deprecate() format() "
 "styleText() formatWithOptions() getCallSite() getCallSites() getSystemErrorMap() getSystemErrorName() "
 "getSystemErrorMessage() inherits() inspect() isArray() isBoolean() isBuffer() isDeepStrictEqual() isNull() "
 "isNullOrUndefined() isNumber() isString() isSymbol() isUndefined() isRegExp() isObject() isDate() isError() "
 "isFunction() isPrimitive() log() promisify() stripVTControlCharacters() toUSVString() "
 "transferableAbortSignal() transferableAbortController() aborted() types{} parseEnv() parseArgs() "
 "TextDecoder() TextEncoder() MIMEType() MIMEParams() diff() setTraceSigInt() "},
{"util/types",
 "isArgumentsObject() isArrayBuffer() isAsyncFunction() isBigIntObject() isBooleanObject() isDataView() "
 "isDate() isExternal() isGeneratorFunction() isGeneratorObject() isMap() isMapIterator() "
 "isModuleNamespaceObject() isNativeError() isNumberObject() isPromise() isProxy() isRegExp() isSet() "
 "isSetIterator() isSharedArrayBuffer() isStringObject() isSymbolObject() isWeakMap() isWeakSet() "
 "isAnyArrayBuffer() isBoxedPrimitive() isArrayBufferView() isTypedArray() isUint8Array() isUint8ClampedArray() "
 "isUint16Array() isUint32Array() isInt8Array() isInt16Array() isInt32Array() isFloat16Array() isFloat32Array() "
 "isFloat64Array() isBigInt64Array() isBigUint64Array() isKeyObject() isCryptoKey() "},
{"v8",
 "cachedDataVersionTag() getHeapSnapshot() getHeapStatistics() getHeapSpaceStatistics() getHeapCodeStatistics() "
 "getCppHeapStatistics() setFlagsFromString() Serializer() Deserializer() DefaultSerializer() "
 "DefaultDeserializer() deserialize() takeCoverage() stopCoverage() serialize() writeHeapSnapshot() "
 "promiseHooks{} queryObjects() startupSnapshot{} setHeapSnapshotNearHeapLimit() GCProfiler() "
 "isStringOneByteRepresentation() "},
{"vm",
 "Script() createContext() createScript() runInContext() runInNewContext() runInThisContext() isContext() "
 "compileFunction() measureMemory() constants{} "},
{"wasi",
 "WASI() "},
{"worker_threads",
 "isInternalThread isMainThread MessagePort() MessageChannel() markAsUncloneable() markAsUntransferable() "
 "isMarkedAsUntransferable() moveMessagePortToContext() receiveMessageOnPort() resourceLimits{} "
 "postMessageToThread() threadId threadName SHARE_ENV Worker() parentPort workerData BroadcastChannel() "
 "setEnvironmentData() getEnvironmentData() "},
{"zlib",
 "crc32() Deflate() Inflate() Gzip() Gunzip() DeflateRaw() InflateRaw() Unzip() BrotliCompress() "
 "BrotliDecompress() ZstdCompress() ZstdDecompress() deflate() deflateSync() gzip() gzipSync() deflateRaw() "
 "deflateRawSync() unzip() unzipSync() inflate() inflateSync() gunzip() gunzipSync() inflateRaw() "
 "inflateRawSync() brotliCompress() brotliCompressSync() brotliDecompress() brotliDecompressSync() "
 "zstdCompress() zstdCompressSync() zstdDecompress() zstdDecompressSync() createDeflate() createInflate() "
 "createDeflateRaw() createInflateRaw() createGzip() createGunzip() createUnzip() createBrotliCompress() "
 "createBrotliDecompress() createZstdCompress() createZstdDecompress() constants{} codes{} "},
{"node:sea",
 "isSea() getAsset() getRawAsset() getAssetAsBlob() getAssetKeys() "},
{"node:sqlite",
 "DatabaseSync() StatementSync() constants{} backup() "},
{"node:test",
 "skip() todo() only() after() afterEach() before() beforeEach() describe() it() run() suite() test() mock{} "
 "snapshot{} assert "},
{"node:test/reporters",
 "dot() junit() spec() tap() lcov "},
