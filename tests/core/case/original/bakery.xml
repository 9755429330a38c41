<story>
  <!-- The format's later dialect, with a Subject in every event. -->
  <properties><name>Inês Vale</name></properties>
  <entity><id>1</id><type>Person</type><value>Inês Vale</value><speech>me</speech></entity>
  <entity>
    <id>2</id><type>Person</type><value>Rui Costa</value>
    <association relation="Relationship"><speech>He's my cousin</speech></association>
  </entity>
  <entity>
    <id>3</id><type>House</type><value>Inês's House</value><speech>at my house</speech>
    <association relation="Parent"><entity id="5"/></association>
  </entity>
  <entity>
    <id>4</id><type>Shop</type><value>Bakery</value><!-- at --><speech>the bakery</speech>
    <association relation="Parent"><entity id="5"/></association>
  </entity>
  <entity><id>5</id><type>City</type><value>Olmo</value></entity>
  <entity><id>6</id><type>City</type><value>Faro Norte</value></entity>
  <entity><id>7</id><type>Data</type><value>Stolen Recipe</value><speech>the recipe</speech></entity>
  <entity><id>8</id><type>Information</type><value>Rival</value><speech>open a shop</speech></entity>
  <entity><id>9</id><type>Parcel</type><value>No</value><speech>a sack: of flour</speech></entity>
  <entity><id>11</id><type>TimeSpan</type><begin>1/03/2016 22:00:00</begin><end>02/03/2016T01:00:00</end></entity>
  <entity><id>12</id><type>TimeSpan</type><begin>02/03/2016T01:00:00</begin><end>02/03/2016T23:59:59</end></entity>
  <entity><id>13</id><type>TimeInstant</type><value>01/03/2016T23:00:00</value></entity>
  <event>
    <id>1</id><action>Steal</action><real>true</real><incriminatory>95</incriminatory>
    <association relation="Time"><entity id="11"/></association>
    <association relation="Location"><entity id="4"/></association>
    <association relation="Subject"><entity id="1"/></association>
    <association relation="Agent"><entity id="2"/></association>
    <association relation="Theme"><entity id="7"/></association>
    <association relation="Reason"><entity id="8"/></association>
  </event>
  <event>
    <id>2</id><action>Arrive</action><real>true</real><incriminatory>0</incriminatory>
    <association relation="Time"><entity id="13"/></association>
    <association relation="Location"><entity id="4"/></association>
    <association relation="Subject"><entity id="9"/></association>
  </event>
  <event>
    <id>3</id><action>Travel</action><real>true</real><incriminatory>0</incriminatory>
    <association relation="Time"><entity id="12"/></association>
    <association relation="Location"><entity id="5"/></association>
    <association relation="Subject"><entity id="1"/></association>
    <association relation="Theme"><entity id="6"/></association>
  </event>
  <event>
    <id>4</id><action>Rest</action><real>false</real><incriminatory>0</incriminatory>
    <association relation="Time"><entity id="11"/></association>
    <association relation="Location"><entity id="3"/></association>
    <association relation="Subject"><entity id="1"/></association>
  </event>
</story>
