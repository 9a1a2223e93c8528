/** The cookies of one browser on https://shop.example. */
export function browserCookies() {
  const jar = new Map()
  return {
    jar,
    holdsTokens: () => [...jar.values()].some((value) => value.includes('Token')),
    request(path = '/', { headers, ...init } = {}) {
      const request = new Request(new URL(path, 'https://shop.example'), { ...init, headers })
      request.headers.set('cookie', [...jar].map((pair) => pair.join('=')).join('; '))
      return request
    },
    accept(response) {
      for (const line of response.headers.getSetCookie()) {
        const [name, value] = line.split(';')[0].split('=')
        if (line.includes('Max-Age=0')) jar.delete(name)
        else if (line.length <= 4096) jar.set(name, value)
      }
      return response
    },
  }
}
