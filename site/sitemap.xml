<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>https://example.com/legal/</loc></url>
<url><loc>https://example.com/legal/de/</loc></url>
<url><loc>https://example.com/legal/ar/</loc></url>
<url><loc>https://example.com/legal/terms/history.html</loc></url>
<url><loc>https://example.com/legal/ar/cookies.html</loc><lastmod>2026-01-12</lastmod></url>
<url><loc>https://example.com/legal/cookies.html</loc><lastmod>2026-01-12</lastmod></url>
<url><loc>https://example.com/legal/de/cookies.html</loc><lastmod>2026-01-12</lastmod></url>
<url><loc>https://example.com/legal/privacy.html</loc></url>
<url><loc>https://example.com/legal/subprocessors.html</loc><lastmod>2026-01-12</lastmod></url>
<url><loc>https://example.com/legal/terms.html</loc><lastmod>2026-03-01</lastmod></url>
</urlset>
